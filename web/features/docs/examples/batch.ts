export const UPLOAD_FOLDER = `stillroom upload photos --dry-run
stillroom upload photos`;

export const BULK_EDIT = {
  JavaScript: `import { Stillroom } from '@stillroom/sdk';

const { jobs } = new Stillroom();

const { id } = await jobs.bulkEdit({
  selection: { filters: { product_sku: 'SH-1042' } },
  edit: { add_tags: ['spring'] },
});
const { status, counts } = await jobs.wait(id);
console.log(\`\${status}: \${counts.changed} changed, \${counts.failed} failed\`);`,
  Python: `from stillroom import Stillroom

jobs = Stillroom().jobs

started = jobs.bulk_edit(
    selection={"filters": {"product_sku": "SH-1042"}},
    edit={"add_tags": ["spring"]},
)
job = jobs.wait(started["id"])
counts = job["counts"]
print(f"{job['status']}: {counts['changed']} changed, {counts['failed']} failed")`,
};
