import { BoardMap } from "./map.js";

const map = new BoardMap(document.getElementById("map"), (space) => map.mark({ chosen: [space] }));
