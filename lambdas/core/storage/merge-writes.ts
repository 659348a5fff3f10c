import type { Write } from '../ports/table';

/** A transaction may touch a row once. Additions to one are summed; otherwise the last write wins. */
export function mergeWrites(writes: Write[]): Write[] {
  const merged = new Map<string, Write>();
  for (const write of writes) {
    const { pk, sk } = 'put' in write ? write.put : 'add' in write ? write.add : write.delete;
    const row = JSON.stringify([pk, sk]);
    const earlier = merged.get(row);
    if (earlier && 'add' in earlier && 'add' in write) {
      const amounts = { ...earlier.amounts };
      for (const [name, amount] of Object.entries(write.amounts)) {
        amounts[name] = (amounts[name] ?? 0) + amount;
      }
      merged.set(row, { ...write, amounts });
    } else if (earlier && 'delete' in earlier && 'put' in write) {
      // The row is still there when the condition is checked.
      merged.set(row, { ...write, expect: earlier.expect });
    } else {
      merged.set(row, write);
    }
  }
  return [...merged.values()];
}
