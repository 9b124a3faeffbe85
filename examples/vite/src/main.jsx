import { createRoot } from "react-dom/client";
import { Model } from "./Model.jsx";

createRoot(document.getElementById("root")).render(<Model />);
