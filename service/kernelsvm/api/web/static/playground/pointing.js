// Pointing at the plot, with a mouse, a finger or the keyboard.

import { byId } from "../shared/dom.js";
import { press } from "./panels.js";
import { fromFractions, toFractions } from "./plot.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const JUMPS = { PageDown: 1, PageUp: -1 };
const STEP = 0.02;

/** `actions` has add, remove and explain, each of which takes a place. `explain(null)` ends an explanation. */
export function watchPointing(currentData, actions) {
  const drawing = byId("drawing");
  let tool;
  let cursor = [0.5, 0.5]; // As fractions of the plot.
  let visited = -1;
  const place = () => fromFractions(currentData(), ...cursor);
  const moveTo = (fractions) => {
    cursor = fractions.map((part) => Math.min(1, Math.max(0, part)));
    actions.explain(place());
  };
  const follow = ({ clientX, clientY }) => {
    const box = drawing.getBoundingClientRect();
    moveTo([(clientX - box.left) / box.width, (clientY - box.top) / box.height]);
  };

  for (const button of byId("tools").children) {
    button.onclick = () => {
      tool = button.dataset.tool;
      press(button);
    };
  }
  byId("tools").children[0].click();

  drawing.onclick = (event) => {
    follow(event);
    actions[event.shiftKey ? "remove" : tool](place());
  };
  // A finger leaves as soon as it is lifted, and its explanation should stay.
  drawing.onpointermove = (event) => event.pointerType === "mouse" && follow(event);
  drawing.onpointerleave = (event) => event.pointerType === "mouse" && actions.explain(null);
  drawing.addEventListener("focus", () => drawing.matches(":focus-visible") && moveTo(cursor));
  drawing.onkeydown = (event) => {
    const { key, shiftKey } = event;
    const { points } = currentData();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (key in ARROWS) {
      moveTo(cursor.map((part, axis) => part + ARROWS[key][axis] * STEP * (shiftKey ? 5 : 1)));
    } else if (key in JUMPS && points.length) {
      visited = (Math.max(visited + JUMPS[key], -1) + points.length) % points.length;
      moveTo(toFractions(currentData(), points[visited].at));
    } else if (key === "Enter" || key === " ") {
      actions[tool](place());
    } else if (key === "Delete" || key === "Backspace") {
      actions.remove(place());
    } else {
      return;
    }
    event.preventDefault();
  };
}
