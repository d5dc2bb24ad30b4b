import { createRoot } from "react-dom/client";
import { App } from "./app/App";
import { startLive } from "./live/live";
import "./styles/index.css";

startLive();
createRoot(document.getElementById("root")!).render(<App />);
