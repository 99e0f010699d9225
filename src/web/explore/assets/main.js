// Shows the scene that the address names. Each keeps its state while the other is shown.

import { chase } from "./chase.js";
import { find } from "./dom.js";
import { world } from "./world.js";

const scenes = Object.entries({ chase, world }).map(([name, setUp]) => {
  const section = find(document, `[data-scene=${name}]`, HTMLElement);
  const link = find(document, `nav [href="#${name}"]`, HTMLAnchorElement);
  return { section, link, ...setUp(section) };
});

function show() {
  const chosen = scenes.find(({ link }) => link.hash === location.hash) ?? scenes[0];
  for (const scene of scenes) {
    scene.section.hidden = scene !== chosen;
    scene.link.ariaCurrent = scene === chosen ? "page" : null;
    if (scene === chosen) scene.enter();
    else scene.leave();
  }
}

addEventListener("hashchange", show);
show();
