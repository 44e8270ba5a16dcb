// A bounced tap would act twice, or land on whatever the first tap has put under the finger.

const BOUNCE_MS = 400;
const BOUNCE_PX = 24;
const CONTROLS = "button, a, summary, input, select, textarea, dialog";
/** Controls that people mean to tap in quick succession, and how soon a second tap counts. */
const REPEATABLE = Object.entries({
  ".stepper *, .meter *, .steps *, main .keys *, label, input, textarea": 0,
  ".keys *": 150,
});

/** @type {{event: MouseEvent, control: Element} | undefined} */
let last;
let byTouch = false;

/** @param {MouseEvent} event */
function swallowBounce(event) {
  if (!(event.target instanceof Element) || event.detail === 0) return;
  const control = event.target.closest("label") ?? event.target.closest(CONTROLS) ?? event.target;
  const again = control === last?.control && REPEATABLE.find(([kind]) => control.matches(kind));
  const bounced =
    last &&
    (byTouch || event.detail > 1) &&
    event.timeStamp - last.event.timeStamp < (again ? again[1] : BOUNCE_MS) &&
    Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < BOUNCE_PX;
  if (bounced) {
    event.preventDefault();
    event.stopPropagation();
  } else last = { event, control };
}

export function ignoreBounces() {
  addEventListener("click", swallowBounce, { capture: true });
  addEventListener("pointerdown", ({ pointerType }) => {
    byTouch = pointerType === "touch";
  });
}
