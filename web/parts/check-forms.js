// The forms in play, one for each table, screen and game, so that each is as it was left.
import { GAMES } from "../games/games.js";
import { choose, gameKey, gameTerms } from "../store/party.js";
import { session } from "../store/session.js";
import { Form } from "../ui/form.js";
import { goTo } from "../ui/navigation.js";
import { foldResult } from "./rolling.js";

/** @type {Map<string, Form>} */
const forms = new Map();

/**
 * @param {string} screen
 * @param {Values} [blank]
 */
export function formFor(screen, blank = gameTerms().form) {
  const key = `${session.id} ${screen} ${gameKey()}`;
  const form = forms.get(key) ?? Object.assign(new Form(blank), { onChange: foldResult });
  forms.set(key, form);
  return form;
}

export const gameView = () =>
  /** @type {import("../games/games.js").GameView} */ (GAMES[gameKey()]);

/**
 * Opens the Check screen with a form filled in, ready to roll.
 * @param {Values} values
 */
export function openCheck(values) {
  const form = formFor("check");
  form.fill(values);
  choose(form.at(gameView().whoPath).value);
  goTo("check");
  foldResult();
  document.querySelector("main")?.scrollTo(0, 0);
}
