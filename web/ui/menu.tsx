import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';

const ITEM =
  'flex h-9 cursor-pointer items-center gap-2.5 rounded-lg px-2.5 outline-none data-highlighted:bg-wash';

export function Menu({
  trigger,
  children,
}: {
  trigger: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="end"
          sideOffset={6}
          collisionPadding={8}
          className="z-40 max-h-(--radix-dropdown-menu-content-available-height) w-64 animate-appear overflow-y-auto rounded-xl border bg-raised p-1.5 shadow-lg outline-none"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface ItemProps {
  icon: LucideIcon;
  onSelect: () => void;
  children: string;
}

export function MenuItem({ icon: Icon, onSelect, children }: ItemProps): ReactNode {
  return (
    <DropdownMenu.Item onSelect={onSelect} className={ITEM}>
      <Icon className="text-muted" />
      {children}
    </DropdownMenu.Item>
  );
}

export function MenuChoice({
  icon: Icon,
  chosen,
  onSelect,
  children,
}: ItemProps & { chosen: boolean }): ReactNode {
  return (
    <DropdownMenu.Item
      role="menuitemradio"
      aria-checked={chosen}
      onSelect={onSelect}
      className={ITEM}
    >
      <Icon className="text-muted" />
      <span className="flex-1 truncate">{children}</span>
      {chosen && <Check className="text-accent" />}
    </DropdownMenu.Item>
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactNode {
  return (
    <DropdownMenu.Label className="px-2.5 py-1.5 text-xs text-muted">{children}</DropdownMenu.Label>
  );
}

export function MenuSeparator(): ReactNode {
  return <DropdownMenu.Separator className="-mx-1.5 my-1.5 border-t" />;
}
