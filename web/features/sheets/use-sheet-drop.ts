import { useEffect, useEffectEvent, useState } from 'react';
import { toast } from '../../ui/toasts';

/** Takes a file dropped anywhere on the screen, before the uploader can. True while one hovers. */
export function useSheetDrop(onPick: (file: File) => void): boolean {
  const [hovering, setHovering] = useState(false);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setHovering(event.type === 'dragover');
    if (event.type !== 'drop') return;
    const [file, ...more] = event.dataTransfer.files;
    if (more.length > 0) toast('Drop one sheet at a time');
    else if (file) onPick(file);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return hovering;
}
