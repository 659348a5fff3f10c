import { useMutation } from '@tanstack/react-query';
import { LogOut, Monitor, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu, MenuChoice, MenuItem, MenuLabel, MenuSeparator } from '../../../ui/menu';
import { useStore } from '../../../ui/store';
import { theme } from '../../../ui/theme';
import { toast } from '../../../ui/toasts';
import { useSession } from '../identity';

const THEMES = [
  { value: 'system', label: 'System', icon: Monitor },
  { value: 'light', label: 'Light', icon: Sun },
  { value: 'dark', label: 'Dark', icon: Moon },
] as const;

export function UserMenu(): ReactNode {
  const { user, signOut } = useSession();
  const chosenTheme = useStore(theme);
  const leave = useMutation({ mutationFn: signOut, onError: ({ message }) => toast(message) });
  const [initial] = user.name || user.email;

  const trigger = (
    <button
      type="button"
      aria-label="User menu"
      className="size-8 shrink-0 rounded-full bg-accent-wash text-[13px] font-semibold text-accent uppercase"
    >
      {initial}
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuLabel>
        <p className="truncate text-sm font-medium text-ink">{user.name}</p>
        <p className="truncate">{user.email}</p>
      </MenuLabel>
      <MenuSeparator />
      <MenuLabel>Theme</MenuLabel>
      {THEMES.map(({ value, label, icon }) => (
        <MenuChoice
          key={value}
          icon={icon}
          chosen={value === chosenTheme}
          onSelect={() => theme.set(value)}
        >
          {label}
        </MenuChoice>
      ))}
      <MenuSeparator />
      <MenuItem icon={LogOut} onSelect={() => leave.mutate()}>
        Sign out
      </MenuItem>
    </Menu>
  );
}
