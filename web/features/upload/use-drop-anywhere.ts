import { useNavigate } from 'react-router';
import { useClient } from '../assets/api/client';
import { libraryDestination } from './library-destination';
import { useFileDrops } from './use-file-drops';
import { useUploadQueue } from './use-uploads';

/**
 * Uploads files dropped on a screen that has no drop zone, with no batch options. The browser
 * would otherwise leave the app to show them.
 */
export function useDropAnywhere(): void {
  const client = useClient();
  const queue = useUploadQueue();
  const navigate = useNavigate();

  useFileDrops(window, (files) => {
    queue.add(files, libraryDestination(client));
    if (location.pathname !== '/upload') void navigate('/upload');
  });
}
