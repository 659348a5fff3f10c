import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Route } from '#contract/route';
import { routes } from '#contract/routes';
import { Badge } from '../../../ui/badge';
import { type Parameter, parametersOf, sampleCall, sampleResponse } from '../describe-route';
import { API_URL, samplesOf } from '../snippets';
import { CodeBlock } from './code-block';
import { Topic } from './topic';

const TONES = { GET: 'neutral', POST: 'accent', PATCH: 'accent', DELETE: 'danger' } as const;
const METHODS = Object.keys(TONES);

const ROUTES = Object.values<Route>(routes).sort(
  (a, b) => a.path.localeCompare(b.path) || METHODS.indexOf(a.method) - METHODS.indexOf(b.method),
);

function ParameterRow({ name, place, type, required, description }: Parameter) {
  return (
    <li className="grid gap-x-4 border-t py-2 text-[13px] sm:grid-cols-[13rem_1fr]">
      <p className="flex items-center gap-2 self-start">
        <span className="font-mono font-medium">{name}</span>
        {required && <Badge tone="accent">required</Badge>}
      </p>
      <div className="min-w-0 wrap-anywhere">
        <p className="text-muted">
          {place} · {type}
        </p>
        {description && (
          <p>
            {description
              .split('`')
              .map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
          </p>
        )}
      </div>
    </li>
  );
}

function Endpoint({ route }: { route: Route }) {
  const parameters = parametersOf(route);
  return (
    <details className="group rounded-xl border">
      <summary className="flex cursor-pointer list-none items-center gap-3 rounded-xl px-4 py-3">
        <span className="flex w-14 shrink-0">
          <Badge tone={TONES[route.method]}>{route.method}</Badge>
        </span>
        <span className="min-w-0 flex-1">
          <span className="block font-mono text-[13px] font-medium">{route.path}</span>
          <span className="block text-[13px]/5 text-muted">{route.summary}</span>
        </span>
        <ChevronRight className="text-muted transition-transform group-open:rotate-90" />
      </summary>
      <div className="space-y-4 border-t p-4">
        <p>
          {route.access === 'public' ? (
            'Needs no key.'
          ) : (
            <>
              Needs the <code>{route.access}</code> permission.
            </>
          )}
        </p>
        <CodeBlock samples={samplesOf(sampleCall(route))} />
        {parameters.length > 0 && (
          <div>
            <h3 className="mb-2 font-medium">Parameters</h3>
            <ul>
              {parameters.map((parameter) => (
                <ParameterRow key={parameter.name} {...parameter} />
              ))}
            </ul>
          </div>
        )}
        <CodeBlock samples={{ [`Sample response (${route.status})`]: sampleResponse(route) }} />
      </div>
    </details>
  );
}

export function Reference(): ReactNode {
  return (
    <Topic title="Endpoints">
      <p>
        Paths are under <code>{API_URL}</code>. Every error has a message in <code>error</code>, a
        stable <code>code</code> and a <code>request_id</code>.
      </p>
      {ROUTES.map((route) => (
        <Endpoint key={route.method + route.path} route={route} />
      ))}
    </Topic>
  );
}
