import type { ReactNode } from 'react';
import { API_URL } from '../snippets';

export function OpenApiLink(): ReactNode {
  return (
    <a href={`${API_URL}/openapi.json`} className="text-link">
      OpenAPI 3.1 document
    </a>
  );
}
