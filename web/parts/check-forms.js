// The forms in play, one for each table, screen and game, so that each is as it was left.
import { GAMES } from "../games/games.js";
import { choose, gameKey, gameTerms } from "../store/party.js";
import { held, kept } from "../store/preferences.js";
import { session } from "../store/session.js";
import { CheckForm } from "../ui/check-form.js";
import { goTo } from "../ui/navigation.js";
import { foldResult } from "./rolling.js";

/**
 * @param {string} screen
 * @param {string} [game]
 * @param {Values} [blank]
 */
export const formFor = (screen, game = gameKey(), blank = gameTerms().form) =>
  held(session.id, `${screen} ${game}`, () =>
    Object.assign(new CheckForm(`${screen} ${game}`, game, blank), { onChange: foldResult }),
  );

export const gameView = () =>
  /** @type {import("../games/games.js").GameView} */ (GAMES[gameKey()]);

export const inSecret = () => kept(session.id, "secret") === true;

/**
 * Opens the Check screen with some changes made, ready to roll.
 * @param {Values} changes
 */
export function takeOffer(changes) {
  const form = formFor("check");
  form.change(changes);
  show(form, inSecret());
}

/**
 * Opens the Check screen with the GM's call.
 * @param {Values} values
 */
export function openCall(values) {
  const form = formFor("check");
  form.fill(values);
  show(form, false);
}

/**
 * @param {CheckForm} form
 * @param {boolean} secret
 */
function show(form, secret) {
  form.setSecret(secret);
  choose(form.at(gameView().whoPath).value);
  goTo("check");
  foldResult();
  document.querySelector("main")?.scrollTo(0, 0);
}
