// The buttons beside a number field.

document.addEventListener("click", ({ target }) => {
  if (!target.dataset?.step) return;
  const field = target.parentElement.querySelector("input");
  field.value = Math.min(Math.max(Number(field.value) + Number(target.dataset.step), field.min), field.max);
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
