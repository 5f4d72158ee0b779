// The system chooses light or dark, until the user does.

const KEY = "gliss.theme";

export function setUpTheme(button: HTMLButtonElement): void {
  const { dataset } = document.documentElement;
  button.onclick = () => {
    const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = isDark ? "light" : "dark";
    localStorage.setItem(KEY, dataset.theme);
  };
  try {
    dataset.theme = localStorage.getItem(KEY) ?? "";
  } catch {
    // The browser's storage is turned off.
  }
}
