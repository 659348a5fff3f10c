import { clsx } from 'clsx';
import {
  BookOpen,
  ChartColumn,
  ChevronRight,
  Copy,
  Images,
  LayoutDashboard,
  type LucideIcon,
  Search,
  Settings,
  Upload,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { DOC_SECTIONS } from '../../features/docs/sections';

const ENTRIES = [
  { to: '/dashboard', label: 'Dashboard', icon: LayoutDashboard },
  { to: '/assets', label: 'Assets', icon: Images },
  { to: '/upload', label: 'Upload', icon: Upload },
  { to: '/search', label: 'Search', icon: Search },
  { to: '/duplicates', label: 'Duplicates', icon: Copy },
  { to: '/analytics', label: 'Analytics', icon: ChartColumn },
  { to: '/settings', label: 'Settings', icon: Settings },
];

const ROW =
  'flex h-9 w-full items-center gap-3 rounded-lg px-5 font-medium -outline-offset-2 hover:text-ink';

interface Props {
  collapsed?: boolean;
  onNavigate?: () => void;
}

interface EntryProps extends Props {
  to: string;
  label: string;
  icon?: LucideIcon;
  current: boolean;
}

function Entry({ to, label, icon: Icon, current, collapsed, onNavigate }: EntryProps) {
  return (
    <Link
      to={to}
      onClick={onNavigate}
      title={collapsed ? label : undefined}
      aria-current={current ? 'page' : undefined}
      className={clsx(ROW, current ? 'bg-wash' : 'text-muted', !Icon && 'pl-12')}
    >
      {Icon && <Icon className={clsx(current && 'text-accent')} />}
      <span className={clsx(collapsed && 'sr-only')}>{label}</span>
    </Link>
  );
}

function DocsGroup({ path, onNavigate }: Props & { path: string }) {
  const [open, setOpen] = useState(path.startsWith('/docs'));
  const [seenPath, setSeenPath] = useState(path);
  if (path !== seenPath) {
    setSeenPath(path);
    if (path.startsWith('/docs')) setOpen(true);
  }

  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className={clsx(ROW, 'pr-3 text-muted')}
      >
        <BookOpen />
        API Docs
        <ChevronRight className={clsx('ml-auto transition-transform', open && 'rotate-90')} />
      </button>
      {open &&
        Object.entries(DOC_SECTIONS).map(([section, { to, title }]) => (
          <Entry
            key={to}
            to={to}
            label={title}
            current={path === to || path === `/docs/${section}`}
            onNavigate={onNavigate}
          />
        ))}
    </>
  );
}

export function Navigation(props: Props): ReactNode {
  const { pathname } = useLocation();
  const path = pathname === '/' ? '/dashboard' : pathname;
  return (
    <nav aria-label="Main" className="flex-1 space-y-0.5 overflow-y-auto px-3 py-2">
      {ENTRIES.map((entry) => (
        <Entry key={entry.to} {...entry} {...props} current={path.startsWith(entry.to)} />
      ))}
      <hr className="mx-3 my-3" />
      {props.collapsed ? (
        <Entry
          to="/docs"
          label="API Docs"
          icon={BookOpen}
          current={path.startsWith('/docs')}
          {...props}
        />
      ) : (
        <DocsGroup path={path} {...props} />
      )}
    </nav>
  );
}
