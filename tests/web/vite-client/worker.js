import { magicNumber } from "./compile.js";

magicNumber().then((number) => postMessage(number));
