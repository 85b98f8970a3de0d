// Copies the link beside a Copy button. A page on plain HTTP has no `navigator.clipboard`, so the older way comes first.
window.copyInvitation = async (pressed) => {
  const box = pressed.closest(".invitation").querySelector("input");
  box.select();
  const isCopied = document.execCommand("copy") || (await navigator.clipboard?.writeText(box.value).then(() => true, () => false));
  Quasar.Notify.create({ message: isCopied ? "The link is copied." : "The link is selected. Copy it from there." });
};
