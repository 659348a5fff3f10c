import { useEffect, useEffectEvent } from 'react';
import { toast } from '../../ui/toasts';
import { visibleFiles, type PickedFile } from './picked-files';
import { readFiles } from './read-files';
import { withZipsListed } from './unpack-zips';

/**
 * Takes the files dropped anywhere on the page, unless something nearer has. A drop reaches the
 * document before the window, so a screen listens on the one and the frame on the other.
 */
export function useFileDrops(
  target: Document | Window,
  onFiles: (files: PickedFile[]) => void,
): void {
  const receive = useEffectEvent(onFiles);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: string, listener: (event: DragEvent) => unknown) =>
      target.addEventListener(type, (event) => listener(event as DragEvent), {
        signal: listening.signal,
      });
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

    function onDrop(event: DragEvent) {
      if (!claim(event)) return;
      readFiles(event)
        .then((files) => withZipsListed(visibleFiles(files as File[])))
        .then(
          (files) => receive(files),
          () => toast('Those files could not be read'),
        );
    }

    on('dragstart', () => (startedHere = true));
    on('dragend', () => (startedHere = false));
    on('dragover', claim);
    on('drop', onDrop);
    return () => listening.abort();
  }, [target]);
}
