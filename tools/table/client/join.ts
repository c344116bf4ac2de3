import { setTheme, startTheme } from "./html/theme.ts";

const picker = document.querySelector("select[name=theme]");
if (picker instanceof HTMLSelectElement) {
  picker.value = startTheme();
  picker.addEventListener("change", () => {
    setTheme(picker.value);
  });
}
