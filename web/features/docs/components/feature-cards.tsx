import { ChartColumn, Images, ShieldCheck, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';

const FEATURES = [
  {
    icon: Images,
    title: 'Asset Management',
    text: 'Upload, list, filter and delete images. Originals are kept byte for byte.',
  },
  {
    icon: Sparkles,
    title: 'AI Search',
    text: 'Find images by what they show, in plain words, or by their likeness to another.',
  },
  {
    icon: ChartColumn,
    title: 'Analytics',
    text: 'Read uploads, storage, calls, searches and bandwidth, day by day.',
  },
  {
    icon: ShieldCheck,
    title: 'Enterprise Security',
    text: 'Give each key its own permissions, domains and expiry, and revoke it at once.',
  },
];

export function FeatureCards(): ReactNode {
  return (
    <ul className="grid gap-3 sm:grid-cols-2">
      {FEATURES.map(({ icon: Icon, title, text }) => (
        <li key={title} className="flex gap-3.5 rounded-xl border p-4">
          <span className="grid size-10 shrink-0 place-items-center rounded-lg bg-accent-wash text-accent">
            <Icon />
          </span>
          <div>
            <h3 className="leading-5 font-medium">{title}</h3>
            <p className="text-[13px]/5 text-muted">{text}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
