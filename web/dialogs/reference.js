import { html } from "lit-html";
import { gameTerms } from "../store/party.js";
import { openDialog } from "../ui/navigation.js";

/** @param {string} [first] The topic of the check on screen, which goes to the top. */
export function openReference(first) {
  const { title, reference } = gameTerms();
  const topics = reference.toSorted((a, b) => Number(b.key === first) - Number(a.key === first));
  openDialog({
    title: `${title} rules`,
    body: () =>
      html`${topics.map(
        (topic) => html`<section class="topic">
        <h3>${topic.title}</h3>
        ${topic.paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
      </section>`,
      )}`,
  });
}
