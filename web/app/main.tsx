import "../kit/base.css";
import { render } from "preact";
import { followLanguage } from "../kit/text/language";
import { followAddress } from "../state/address";
import { App } from "./app";

// Each feature adds itself to the page: see shell/registry.tsx.
import.meta.glob("../features/*/feature.{ts,tsx}", { eager: true });

followAddress();
followLanguage();
render(<App />, document.body);
