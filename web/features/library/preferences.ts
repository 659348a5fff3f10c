import { preference } from '../../ui/preference';

export const viewMode = preference('view', ['grid', 'list']);
export const gridSize = preference('size', ['medium', 'small', 'large']);
export const filterPanel = preference('filters', ['open', 'collapsed']);

export type GridSize = ReturnType<typeof gridSize.get>;

export const IMAGE_HEIGHTS = { small: 128, medium: 192, large: 256 };
