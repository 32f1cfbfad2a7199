#nullable enable
using System;

namespace Cutfill
{
    /// <summary>A route as a change would lay it. <see cref="Route(Proposal)"/> gives its curve and sections.</summary>
    public sealed unsafe class Proposal : Handle
    {
        /// <summary>Lays it on trial, to price it. The world stays as it is.</summary>
        public Proposal(World world, Change change) : base(Native.Make((made, error) => Native.cutfill_proposal_new(world, change, made, error))) { }

        /// <summary>The cubic metres that it would cut and fill.</summary>
        public Price Price
        {
            get
            {
                NativeError error;
                Price price;
                Native.Check(Native.cutfill_proposal_price(this, &price, &error), &error);
                return price;
            }
        }

        /// <summary>What a report would find on it. This builds its meshes, so takes far longer than the price did.</summary>
        public Finding[] Findings() => Native.List<Finding>((items, room, needed, error) => Native.cutfill_proposal_findings(this, items, room, needed, error));

        private protected override void Free(IntPtr pointer) => Native.cutfill_proposal_free(pointer);
    }
}
