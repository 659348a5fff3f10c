import { check as findings } from '#local/upkeep/check';

export interface CheckOptions {
  data: string;
  repair?: true;
}

/** Exits with 1 if anything is still wrong afterwards. */
export async function check({ data, repair: mayRepair }: CheckOptions): Promise<void> {
  const counts = { repaired: 0, repairable: 0, left: 0 };
  for await (const { problem, repair } of findings(data)) {
    if (repair && mayRepair) {
      await repair();
      counts.repaired++;
      console.log(`${problem} (repaired)`);
    } else {
      counts.left++;
      if (repair) counts.repairable++;
      console.log(problem);
    }
  }
  if (counts.left === 0) {
    console.log(counts.repaired > 0 ? `Problems repaired: ${counts.repaired}` : 'All is well.');
    return;
  }
  const advice = counts.repairable > 0 ? `; --repair would mend ${counts.repairable}` : '';
  console.log(`Problems left: ${counts.left}${advice}`);
  process.exitCode = 1;
}
