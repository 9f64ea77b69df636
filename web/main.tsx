import "./ui/base.css";
import { render } from "preact";
import { followAddress } from "./scene/address";
import { App } from "./shell/app";

// Each feature adds itself to the page: see shell/registry.ts.
import.meta.glob("./*/feature.{ts,tsx}", { eager: true });

followAddress();
render(<App />, document.body);
