import { preference } from './preference';

export const theme = preference('theme', ['system', 'light', 'dark']);

export function followTheme(): void {
  const apply = () => {
    document.documentElement.dataset.theme = theme.get();
  };
  apply();
  theme.subscribe(apply);
}
