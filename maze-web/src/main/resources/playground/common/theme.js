/** The switch between light and dark. Until it is used, the system's choice holds. */
import { iconButton } from "./controls.js";
import { find } from "./dom.js";
import { pack, recall, remember, unpack } from "./storage.js";

const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const announce = () => window.dispatchEvent(new Event("themechange"));

function toggle() {
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : systemDark.matches;
  root.dataset.theme = isDark ? "light" : "dark";
  remember("localStorage", "theme", pack({ value: root.dataset.theme }));
  announce();
}

const saved = unpack(recall("localStorage", "theme"));
// Release 0.1.0 stored the theme's name alone.
root.dataset.theme = saved?.value ?? saved ?? "";
systemDark.addEventListener("change", announce);
find("header", HTMLElement).append(
  iconButton("theme", "Switch between light and dark", toggle, "quiet"),
);
