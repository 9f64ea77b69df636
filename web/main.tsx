import "./ui/base.css";
import { render } from "preact";
import { followAddress } from "./scene/address";
import { App } from "./shell/app";
import { followLanguage } from "./text/language";

// Each feature adds itself to the page: see shell/registry.tsx.
import.meta.glob("./*/feature.{ts,tsx}", { eager: true });

followAddress();
followLanguage();
render(<App />, document.body);
