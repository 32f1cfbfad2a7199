using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Cutfill.Editor")]
