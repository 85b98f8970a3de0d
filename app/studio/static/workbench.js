window.workbench = {
  onSaveKey(event, save) {
    if (event.key?.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.target.dispatchEvent(new Event("change")); // a box that waits for a pause sends its text now
    setTimeout(save);
  },
  // What a box sent may have been lost with the connection.
  sendCellsAgain() {
    for (const box of document.querySelectorAll(".card-grid [data-keep]")) {
      if (keeping.get(box.dataset.keep) !== null) getElement(box).$emit("update:value", box.value);
    }
  },
  editLastRow(grid) {
    requestAnimationFrame(() => {
      const box = getHtmlElement(grid).querySelector("tbody:last-child :is(input, textarea)");
      box?.focus();
      box?.select();
    });
  },
};

// Wherever the focus is, unless a part of the page has seen to the key itself.
document.addEventListener("keydown", (event) => {
  if (!event.defaultPrevented && document.querySelector(".workbench")) workbench.onSaveKey(event, () => emitEvent("save-key"));
});
