import { Game } from "./game.js";

new Game();
