const THEME_KEY = "theme";

export function setTheme(theme: string): void {
  document.body.classList.toggle("theme-light", theme === "light");
  document.body.classList.toggle("theme-dark", theme !== "light");
  localStorage.setItem(THEME_KEY, theme);
}

/** The theme in the address, else the last one chosen here. */
export function startTheme(): string {
  const theme = new URLSearchParams(location.search).get("theme") ?? localStorage.getItem(THEME_KEY) ?? "dark";
  setTheme(theme);
  return theme;
}
