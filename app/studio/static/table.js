// The table is drawn anew after every change, which would drop a keyboard's focus. This puts it back.
(() => {
  let last = null; // the table's button that a key was last pressed on

  addEventListener("keydown", (event) => {
    last = event.target.closest?.(".table [data-drawn], .curtain button");
    if (last && event.repeat && event.key === "Enter") event.preventDefault(); // a held key would play on, or lift a curtain
  }, true);
  addEventListener("pointerdown", () => (last = null), true);

  new MutationObserver(() => {
    if (!last || document.activeElement !== document.body) return;
    const find = (selector) => document.querySelector(`.table ${selector}`);
    const same = last.dataset.pile && find(`[data-pile="${CSS.escape(last.dataset.pile)}"]`);
    const selected = find(".card[aria-pressed=true]");
    const wanted = same || (selected ? find("[data-move]") || selected : find(".near .card.legal") || find("[data-move]"));
    (wanted || document.querySelector(".curtain button"))?.focus();
  }).observe(document.body, { childList: true, subtree: true });
})();
