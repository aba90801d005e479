import { h, svg } from "./dom.js";

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  admin: `M4 7h8m4 0h4M4 17h4m4 0h8${ring(14, 7, 2)}${ring(10, 17, 2)}`,
  alert: "M12 4l9 16H3zM12 10v4m0 3v.1",
  back: "M14.5 6l-6 6 6 6",
  camera: `M3 8h4l2-3h6l2 3h4v11H3z${ring(12, 13, 3.2)}`,
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clients: `${ring(9, 8, 3.2)}M3 20c0-8 12-8 12 0M16 5c3.5 1 3.5 5 0 6m2 4c2 1 3 2.5 3 5`,
  close: "M6 6l12 12M18 6L6 18",
  diary: "M4 20h16M7 16v-5m5 5V5m5 11V9",
  documents: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6m-6 4h6",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  edit: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  editions: "M3 5h7.5v14H3zM13.5 5H21v14h-7.5zM6 9h1.5M16.5 9H18m-1.5 3H18",
  history: `${ring(12, 12, 8.5)}M12 7.5V12l3 2`,
  language: `${ring(12, 12, 8.5)}M3.5 12h17M12 3.5c5 5 5 12 0 17-5-5-5-12 0-17`,
  leaf: "M6 18C3 9 10 5 19 5c0 9-4 16-13 13zM4 20l10-10",
  lineages: `${ring(6, 6, 2.5)}${ring(18, 18, 2.5)}M6 8.5V14a4 4 0 0 0 4 4h5.5M14 6l2 2 4-4`,
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "M9.5 6l6 6-6 6",
  notices: "M5 17l1.5-2.5V10a5.5 5.5 0 0 1 11 0v4.5L19 17zM10 20.5h4",
  photo: `M3.5 5h17v14h-17zM3.5 16l5-5 5 5 2.5-2.5 4.5 4${ring(15.5, 9, 1)}`,
  plus: "M12 5v14M5 12h14",
  profile: `${ring(12, 8, 3.7)}M5 20c0-8 14-8 14 0`,
  refresh: "M19 9a7.5 7.5 0 1 0 .3 5M19.5 4v5h-5",
  search: `${ring(10.5, 10.5, 6)}M15 15l5 5`,
  send: "M12 19V5m-6 6l6-6 6 6",
  stop: "M7.5 7.5h9v9h-9z",
  theme: "M19.5 14A8 8 0 1 1 10 4.5a6.8 6.8 0 0 0 9.5 9.5z",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  upload: "M12 16V5M7.5 9.5L12 5l4.5 4.5M5 20h14",
};

export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));

export const iconButton = (name, label, onclick, attributes = {}) =>
  h("button.tool", { type: "button", "aria-label": label, title: label, onclick, ...attributes }, icon(name));
