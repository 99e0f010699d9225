// Starts a page that holds one set of numbers.

import { answerPage } from "./answer.js";
import { find } from "./page.js";

answerPage(JSON.parse(find(document, ".sheet", HTMLElement).dataset.codes ?? "[]"));
