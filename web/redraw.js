// The whole page is drawn from state, once for each burst of changes.

let draw = () => {};
let due = false;

/** @param {() => void} drawer */
export function drawWith(drawer) {
  draw = drawer;
  redraw();
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}
