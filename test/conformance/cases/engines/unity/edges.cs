using UnityEngine;

class Edges
{
    void Settle()
    {
        float velocity = -4f;
        float atTarget = Mathf.SmoothDamp(5f, 5f, ref velocity, 0.3f, 100f, 0.02f);
        float velocityAfter = velocity;
    }

    void Logarithms()
    {
        float baseZero = Mathf.Log(8f, 0f);
        double baseOne = System.Math.Log(8, 1);
    }
}
