import { magicNumber } from "./compile.js";

new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => {
  document.getElementById("worker").textContent = data;
};
document.getElementById("page").textContent = await magicNumber();
