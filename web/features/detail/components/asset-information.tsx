import type { ReactNode } from 'react';
import type { AiField } from '#contract/ai-fields';
import type { Asset } from '#sdk/types';
import { CopyButton } from '../../../ui/copy-button';
import { Fact, Facts } from '../../../ui/facts';
import { formatLabel } from '../../../ui/format';
import { DescriptionNotice, MetadataNotice } from './ai-notices';

const AI_LABELS: Record<AiField, string> = {
  shot_type: 'Shot Type',
  usage_type: 'Usage Type',
  content_type: 'Content Type',
  media_intent: 'Media Intent',
  target_audience: 'Target Audience',
  target_gender: 'Target Gender',
  product_category: 'Product Category',
};

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="space-y-2 border-t py-4">
      <h3 className="text-[13px] font-semibold">{title}</h3>
      {children}
    </section>
  );
}

function ProductInformation({
  asset: { domain, product_sku, product_variant, product_data },
}: {
  asset: Asset;
}) {
  if (!domain && !product_sku && !product_variant && !product_data) return null;
  return (
    <Section title="Product Information">
      <Facts>
        {domain && <Fact label="Brand/Domain">{domain}</Fact>}
        {product_sku && <Fact label="SKU">{product_sku}</Fact>}
        {product_variant && <Fact label="Variant">{product_variant}</Fact>}
      </Facts>
      {product_data && (
        <>
          <h4 className="text-muted">Product Data</h4>
          <pre
            tabIndex={0}
            className="max-h-64 overflow-auto rounded-lg border bg-panel p-3 text-xs"
          >
            {JSON.stringify(product_data, null, 2)}
          </pre>
        </>
      )}
    </Section>
  );
}

export function AssetInformation({ asset }: { asset: Asset }): ReactNode {
  return (
    <section className="min-w-0">
      <h2 className="mb-3 text-base font-semibold">Asset Information</h2>
      <Section title="Asset ID">
        <div className="-my-2 flex items-center justify-between">
          <code className="text-xs wrap-anywhere">{asset.id}</code>
          <CopyButton text={asset.id} label="Copy asset ID" />
        </div>
      </Section>
      <Section title="Description">
        {asset.description && (
          <p className="wrap-anywhere whitespace-pre-line">{asset.description}</p>
        )}
        <DescriptionNotice asset={asset} />
      </Section>
      <Section title="AI-Generated Metadata">
        <MetadataNotice asset={asset} />
        <Facts>
          {Object.entries(AI_LABELS).map(([name, label]) => {
            const field = name as AiField;
            const value = asset[field];
            return (
              <Fact key={field} label={label}>
                {value && asset.sources[field] === 'model' ? formatLabel(value) : value}
              </Fact>
            );
          })}
        </Facts>
      </Section>
      <ProductInformation asset={asset} />
      {asset.path && (
        <Section title="Path">
          <p className="wrap-anywhere">{asset.path}</p>
        </Section>
      )}
      <Section title="Asset URL">
        <div className="flex gap-1">
          <input
            readOnly
            aria-label="Asset URL"
            value={asset.url}
            onFocus={(event) => event.target.select()}
            className="field font-mono text-xs text-ellipsis"
          />
          <CopyButton text={asset.url} label="Copy asset URL" />
        </div>
      </Section>
    </section>
  );
}
