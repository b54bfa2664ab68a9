import type { Document } from 'mongodb';
import type { QueryPlan } from '../document-store';

interface Stage {
  stage?: string;
  keyPattern?: Record<string, number> | string;
  queryPlan?: Stage;
  inputStage?: Stage;
  inputStages?: Stage[];
}

export function planOf(explanation: Document): QueryPlan {
  const stages = stagesOf((explanation.queryPlanner as { winningPlan: Stage }).winningPlan);
  const has = (name: string): boolean => stages.some(({ stage }) => stage === name);
  const key = has('IDHACK') ? { _id: 1 } : stages.find(({ keyPattern }) => keyPattern)?.keyPattern;
  // Newer servers print the key of their fast path as text.
  const fields = typeof key === 'string' ? key.match(/[\w.]+(?=:)/g) : key && Object.keys(key);
  return { index: has('COLLSCAN') ? null : (fields ?? null), sorts: has('SORT') };
}

function stagesOf(stage: Stage): Stage[] {
  const inputs = [stage.queryPlan, stage.inputStage, ...(stage.inputStages ?? [])];
  return [stage, ...inputs.flatMap((input) => (input ? stagesOf(input) : []))];
}
