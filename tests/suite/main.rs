//! The integration tests, as one program so that it is linked once.
mod batch;
mod commands;
mod diagnostics;
mod examples;
mod exports;
mod files;
mod formats;
mod grids;
mod language;
mod manual;
mod decode;
mod exactness;
mod examples;
mod mock_solvers;
mod pictures;
mod real_solvers;
mod support;
