import { command } from "../store/session.js";
import { button } from "../ui/controls.js";
import { complain, say } from "../ui/toast.js";

export const newSceneButton = () =>
  button("New scene", () => command("new_scene").then(say, complain));
