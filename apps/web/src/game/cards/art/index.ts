export { BeerMat } from './beer-mat';
export { CardBack } from './card-back';
export { CardFace } from './card-face';
export { Logo } from './logo';
export { SuitSign } from './suit-sign';
