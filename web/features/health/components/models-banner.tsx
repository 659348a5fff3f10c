import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Health } from '#sdk/types';
import { formatBytes } from '../../../ui/format';
import { ProgressBar } from '../../../ui/progress-bar';
import { useHealth } from '../api/get-health';

const MEANWHILE = 'Meanwhile, images are found by their words: file name, description and SKU.';

function noticeFor({ models, download }: Health): string | null {
  if (models === 'ready') {
    return download && 'Downloading the model that writes descriptions. Search already works.';
  }
  if (download) return `Downloading the AI models. ${MEANWHILE}`;
  return `The AI models are ${models}. ${MEANWHILE}`;
}

export function ModelsBanner(): ReactNode {
  const health = useHealth();
  const notice = health && noticeFor(health);
  if (!notice) return null;

  const { download } = health;
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-1 border-b bg-panel px-4 py-2 text-[13px] text-muted sm:px-6">
      <p role="status" className="mr-auto flex gap-2">
        <Info className="mt-0.5" />
        {notice}
      </p>
      {download && download.total > 0 && (
        <div className="flex items-center gap-3 tabular-nums">
          <ProgressBar
            label="Model download"
            percent={(download.received / download.total) * 100}
            className="w-28"
          />
          {formatBytes(download.received)} of {formatBytes(download.total)}
        </div>
      )}
    </div>
  );
}
