import "metric-explainer";
import { useState } from "react";

export function Model() {
  const [threshold, setThreshold] = useState(0.5);
  const [scores, setScores] = useState();
  const follow = ({ detail }) => setScores(detail.scores);
  return (
    <>
      <button onClick={() => setThreshold(0.15)}>Call more people</button>
      <metric-explainer
        state={`threshold?t=${threshold}&show=chart,scores`}
        onready={follow}
        onchange={follow}
      >
        A live figure of two scores against a threshold.
      </metric-explainer>
      <output>{scores?.["balanced-accuracy"]?.toFixed(4)}</output>
    </>
  );
}
