import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { StillroomError } from '#sdk/error';
import { useClient } from '../../assets/api/client';

export function useDismissPair(onSuccess: () => void): UseMutationResult<void, Error, string> {
  const client = useClient();
  async function dismiss(id: string) {
    try {
      await client.nearDuplicates.dismiss(id);
    } catch (error) {
      // Someone has deleted one of the two, which settles the pair as well.
      if (!(error instanceof StillroomError && error.code === 'NOT_FOUND')) throw error;
    }
  }
  return useMutation({ mutationFn: dismiss, onSuccess });
}
