import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import { toast } from '../../ui/toasts';
import { visibleFiles } from './picked-files';
import { readFiles } from './read-files';
import { useUploadQueue } from './use-uploads';

/** Uploads files dropped on any screen. The browser would otherwise leave the app to show them. */
export function useDropAnywhere(): void {
  const queue = useUploadQueue();
  const navigate = useNavigate();

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    // An image dragged within the page counts as a file too.
    let startedHere = false;

    function claim(event: DragEvent): boolean {
      const ours =
        !startedHere &&
        !event.defaultPrevented &&
        event.dataTransfer?.types.includes('Files') === true;
      if (ours) event.preventDefault();
      return ours;
    }

    async function receive(event: DragEvent) {
      queue.add(visibleFiles((await readFiles(event)) as File[]));
      if (location.pathname !== '/upload') await navigate('/upload');
    }

    function onDrop(event: DragEvent) {
      if (claim(event)) receive(event).catch(() => toast('Those files could not be read'));
    }

    addEventListener('dragstart', () => (startedHere = true), options);
    addEventListener('dragend', () => (startedHere = false), options);
    addEventListener('dragover', claim, options);
    addEventListener('drop', onDrop, options);
    return () => listening.abort();
  }, [queue, navigate]);
}
