import type { ReactNode } from 'react';
import type { AiField } from '#contract/ai-fields';
import type { Asset } from '#sdk/types';
import { CopyButton } from '../../../ui/copy-button';
import { Fact, Facts } from '../../../ui/facts';
import { formatLabel } from '../../../ui/format';
import { DescriptionNotice, MetadataNotice } from './ai-notices';
import { CameraSection } from './camera-section';
import { LocationNotice } from './location-notice';
import { PaletteSection } from './palette-section';
import { Section } from './section';
import { SourceBadge } from './source-badge';
import { TagsSection } from './tags-section';
import { TextSection } from './text-section';

const AI_LABELS: Record<AiField, string> = {
  shot_type: 'Shot Type',
  usage_type: 'Usage Type',
  content_type: 'Content Type',
  media_intent: 'Media Intent',
  target_audience: 'Target Audience',
  target_gender: 'Target Gender',
  product_category: 'Product Category',
};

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
      {asset.has_gps && <LocationNotice />}
      <Section title="Asset ID">
        <div className="-my-2 flex items-center justify-between">
          <code className="text-xs wrap-anywhere">{asset.id}</code>
          <CopyButton text={asset.id} label="Copy asset ID" />
        </div>
      </Section>
      <TextSection asset={asset} field="title" title="Title" />
      <TextSection
        asset={asset}
        field="description"
        title="Description"
        notice={<DescriptionNotice asset={asset} />}
      />
      <TextSection asset={asset} field="alt_text" title="Alt Text" />
      <TagsSection asset={asset} />
      <TextSection asset={asset} field="image_text" title="Text in the Image" />
      <PaletteSection asset={asset} />
      <Section title="AI-Generated Metadata">
        <MetadataNotice asset={asset} />
        <Facts>
          {Object.entries(AI_LABELS).map(([name, label]) => {
            const field = name as AiField;
            const value = asset[field];
            return (
              <Fact key={field} label={label}>
                {value && asset.sources[field] === 'model'
                  ? formatLabel(value)
                  : value && (
                      <span className="flex flex-wrap items-center justify-between gap-x-2">
                        {value}
                        <SourceBadge source={asset.sources[field]} />
                      </span>
                    )}
              </Fact>
            );
          })}
        </Facts>
      </Section>
      <ProductInformation asset={asset} />
      <CameraSection asset={asset} />
      <TextSection asset={asset} field="copyright" title="Copyright" />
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
