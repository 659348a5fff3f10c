import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

const VARIANTS = {
  primary: 'bg-accent text-on-accent hover:brightness-110',
  secondary: 'border border-line-strong bg-raised hover:bg-wash',
  ghost: 'text-muted hover:bg-wash hover:text-ink',
  danger: 'bg-danger text-canvas hover:brightness-110',
};

const SIZES = { normal: 'h-9 px-3.5', small: 'h-7 px-2.5 text-[13px]', square: 'size-9' };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({
  variant = 'secondary',
  size = 'normal',
  className,
}: Look = {}): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center gap-2 rounded-lg font-medium whitespace-nowrap',
    'disabled:pointer-events-none disabled:opacity-50',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

type ButtonProps = Look & ComponentProps<'button'>;

export function Button({ variant, size, className, ...props }: ButtonProps): ReactNode {
  return <button type="button" className={buttonClass({ variant, size, className })} {...props} />;
}

export function ButtonLink({ variant, size, className, ...props }: Look & LinkProps): ReactNode {
  return <Link className={buttonClass({ variant, size, className })} {...props} />;
}

export function IconButton({
  icon: Icon,
  label,
  ...props
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button variant="ghost" size="square" aria-label={label} title={label} {...props}>
      <Icon />
    </Button>
  );
}
